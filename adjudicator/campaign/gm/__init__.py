"""The GM's repairs, trials and exports."""
