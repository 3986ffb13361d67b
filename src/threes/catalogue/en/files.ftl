# Why a file could not be read or written, by the system's name for the error. Each is the $reason
# of another message, as in "Cannot read it: permission denied."

files-enoent = no such file or directory
files-eacces = permission denied
files-eisdir = is a directory
files-enotdir = not a directory
files-enospc = no space left on device
files-erofs = read-only file system
