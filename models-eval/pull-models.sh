#!/bin/sh
# Pulls the Ollama models that eval-config.ts lists. One that fails does not stop the others.
set -u

if ! command -v ollama >/dev/null; then
  echo 'ollama is not on the PATH. Install it from https://ollama.com/download, then run this again.' >&2
  exit 1
fi

status=0
for model in $(sed -n "s|^[^/*]*id: *['\"]ollama:\([^'\"]*\)['\"].*|\1|p" "$(dirname "$0")/eval-config.ts"); do
  echo "Pulling $model"
  ollama pull "$model" || {
    echo "Could not pull $model." >&2
    status=1
  }
done
exit $status
