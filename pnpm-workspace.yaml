packages:
  - packages/*
  - examples
  - examples/*
  - models-eval
  - tests

# These ship their binaries inside their packages.
allowBuilds:
  esbuild: false
  isolated-vm: false
  workerd: false
