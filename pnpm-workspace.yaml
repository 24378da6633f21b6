packages:
  - packages/*
  - examples
  - examples/*
  - models-eval
  - tests

# Both ship their binaries inside their packages.
allowBuilds:
  esbuild: false
  isolated-vm: false
