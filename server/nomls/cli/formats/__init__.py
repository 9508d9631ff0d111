"""What the commands print: text for people, JSON and SARIF for programs."""
