"""Dynamic programming: solving an MDP whose model is known."""
