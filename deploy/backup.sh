#!/bin/sh
# Adds a dated backup to a folder and verifies it. Only then are those over 30 days old deleted.
# Run it in the folder where the release is installed.
set -eu
exec node_modules/.bin/charity-site submissions nightly-backup "${1:?Give the folder that holds the backups}"
