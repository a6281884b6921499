"""Files for other tools, one module a format. Each has a method in project.py and a command in cli/export.py."""
