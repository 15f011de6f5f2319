#!/bin/sh
# Adds a dated backup to a folder, then deletes those over 30 days old.
# Run it in the folder where the release is installed.
set -eu
folder=${1:?Give the folder that holds the backups}

node_modules/.bin/charity-site submissions backup "$folder/submissions-$(date +%F-%H%M%S).db"
# Not reached if the backup failed, so a fault cannot use up the good copies.
find "$folder" -maxdepth 1 -name 'submissions-*.db' -mtime +29 -delete
