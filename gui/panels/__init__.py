"""The side panel and the fields that it is made of."""
