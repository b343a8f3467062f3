#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image that grades every submission.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
apt-get install --yes ca-certificates curl libatomic1

# Ubuntu's own Node is too old. This one's permission model also closes the network.
releases=https://nodejs.org/dist/latest-v26.x
architecture=$(dpkg --print-architecture | sed s/amd64/x64/)
curl --fail --silent --show-error --location "$releases/SHASUMS256.txt" | grep "linux-$architecture\.tar\.gz$" >node.sha256
read -r _ archive <node.sha256
curl --fail --silent --show-error --location --remote-name "$releases/$archive"
sha256sum --check node.sha256
mkdir -p node
tar --extract --file "$archive" --directory node --strip-components 1
rm "$archive"
export PATH="$PWD/node/bin:$PATH"

cd course
npm install --no-audit --no-fund
# A grader that cannot run here fails the build, and not the first student.
node vendor/hanamaru/grader/bin.js check ASSIGNMENT ./solutions
