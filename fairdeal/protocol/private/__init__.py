"""`fairdeal/2`: each card is proved alone. docs/private-deals.md is the specification."""
