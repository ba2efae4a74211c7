// Reads dropped and selected files, and downloads generated ones.
export interface PickedFile {
  path: string;
  data: Blob;
}

export const toPickedFile = (file: File): PickedFile => ({ path: file.webkitRelativePath || file.name, data: file });

async function listFilesRecursively(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const data = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), data }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const fileLists: PickedFile[][] = [];
  // `readEntries` returns a directory's entries in batches, followed by an empty batch.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return fileLists.flat();
    fileLists.push(...(await Promise.all(batch.map(listFilesRecursively))));
  }
}

/** Lists a drop's files, recursing into directories. Call it during the event, after which `items` is emptied. */
export async function listDroppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const lists = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return listFilesRecursively(entry);
    const file = item.getAsFile();
    return file ? [toPickedFile(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

export function downloadFile(blob: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
