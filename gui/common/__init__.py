"""What every view draws on: theme, icons, small widgets, numbers, language and preferences."""
