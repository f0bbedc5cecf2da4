#!/usr/bin/env bash
# The image's build steps: puts the built package and its locked dependencies in the given folder.
# A script rather than RUN lines, so that it can also be run where no Docker engine does.
set -euo pipefail

mkdir -p "$1"
target=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
pnpm=(npm exec --yes --package="$(node -p 'require("./package.json").packageManager')" -- pnpm)

CI=true "${pnpm[@]}" install --frozen-lockfile
"${pnpm[@]}" run build
"${pnpm[@]}" --config.ignore-scripts=true pack --out "$target/falaj.tgz" >/dev/null
tar --extract --strip-components=1 --directory "$target" --file "$target/falaj.tgz"

cp -r package.json pnpm-lock.yaml pnpm-workspace.yaml patches "$target"
cd "$target"
CI=true "${pnpm[@]}" install --frozen-lockfile --prod --filter falaj
rm -r falaj.tgz pnpm-lock.yaml pnpm-workspace.yaml patches
