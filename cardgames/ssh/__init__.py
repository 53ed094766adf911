"""Hosting over SSH: one app for each guest, all in one process."""

import warnings

# asyncssh names old key types that its own dependency warns of, as it is imported.
warnings.filterwarnings("ignore", module="asyncssh")
