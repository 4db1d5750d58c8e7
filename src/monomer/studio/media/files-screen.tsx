export default function FilesScreen(): null {
  return null;
}
