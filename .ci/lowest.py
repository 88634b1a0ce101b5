"""Print each lower limit in settings.ini as an exact version, for pip's --constraint."""

from configparser import ConfigParser

ini = ConfigParser()
ini.read("settings.ini", encoding="utf-8")
for name, requirements in ini["DEFAULT"].items():
    if name.endswith("requirements"):
        for requirement in requirements.split():
            if ">=" in requirement:
                print(requirement.replace(">=", "=="))
            elif name == "requirements":
                raise SystemExit(f"settings.ini gives {requirement} no lower limit. Add one.")
