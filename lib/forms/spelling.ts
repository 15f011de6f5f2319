/** One letter added, dropped or changed, or two that have changed places. */
export function isOneSlipFrom(typed: string, meant: string): boolean {
  if (typed === meant) return false;
  let same = 0;
  while (typed[same] === meant[same]) same++;
  const [ours, theirs] = [typed.slice(same), meant.slice(same)];
  const swapped = ours.charAt(1) + ours.charAt(0) + ours.slice(2);
  return (
    [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1))
  );
}
