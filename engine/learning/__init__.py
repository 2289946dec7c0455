"""Reinforcement learning: finding values from sampled transitions, without the model."""
