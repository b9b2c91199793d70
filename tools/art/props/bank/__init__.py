"""The bank's props."""

from tools.art.props.bank import backstairs, clerks, exits, fittings, hall, offices, strongroom

# Importing a group registers its painters.
GROUPS = (backstairs, clerks, exits, fittings, hall, offices, strongroom)
