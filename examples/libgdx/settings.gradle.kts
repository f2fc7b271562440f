rootProject.name = "galaxy"
