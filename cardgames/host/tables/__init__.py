"""The lobby and its shared tables: seats, clocks, talk and saving."""
