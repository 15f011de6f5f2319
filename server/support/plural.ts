/** Such as "1 day" or "2,000 days". */
export function plural(number: number, noun: string): string {
  return `${number.toLocaleString('en-GB')} ${noun}${number === 1 ? '' : 's'}`;
}
