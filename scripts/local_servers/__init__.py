"""What `record_local_servers.sh` needs."""
