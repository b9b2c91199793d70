"""The bank's props."""

from tools.art.props.bank import fittings

# Importing a group registers its painters.
GROUPS = (fittings,)
