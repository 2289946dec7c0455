"""Worlds to and from other programs: NumPy and SciPy arrays, .npz files and Gymnasium."""
