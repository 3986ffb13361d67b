files-enoent = no existe el archivo o la carpeta
files-eacces = permiso denegado
files-eisdir = es una carpeta
files-enotdir = no es una carpeta
files-enospc = no queda espacio en el dispositivo
files-erofs = sistema de archivos de solo lectura
