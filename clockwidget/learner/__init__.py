"""What a child has earned, and the records that a device keeps."""
