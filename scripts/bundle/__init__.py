"""What the recipe of the self-contained app, resources/packaging/app.spec, calls on."""
