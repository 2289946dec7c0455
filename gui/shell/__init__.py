"""The main window's frame: menus, toolbar, status bar and the panes between them."""
