"""A contract for import-linter. Its own `acyclic_siblings` is about whole packages: it misses a
circle through an `__init__`, and refuses a registry that loads a game built on its neighbours.
"""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output
from importlinter.application.contract_utils import AlertLevel, remove_ignored_imports


class NoCircles(Contract):
    ignore_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph, verbose):
        warnings = remove_ignored_imports(graph, self.ignore_imports, AlertLevel.WARN)
        importers = {name: graph.find_modules_that_directly_import(name) for name in graph.modules}
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True, warnings=warnings)

    def render_broken_contract(self, check):
        output.print_error(" ->\n".join(check.metadata["circle"]))
