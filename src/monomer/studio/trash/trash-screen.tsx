export default function TrashScreen(): null {
  return null;
}
