/** Languages' codes and their names in English, as this computer's Unicode data has them. */

const NAMES = new Intl.DisplayNames('en-GB', { type: 'language', fallback: 'none' });
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** With its proper capitals, as in `pt-BR`. Undefined if it has not the shape of a code. */
export function readLanguageCode(typed: string): string | undefined {
  const [, language, script = '', region = ''] =
    /^([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2})?$/.exec(typed.toLowerCase()) ?? [];
  return (
    language &&
    language + script.replace(/[a-z]/, (first) => first.toUpperCase()) + region.toUpperCase()
  );
}

let codes: Map<string, string> | undefined;

/** `pl` for "Polish". */
export function codeForLanguage(name: string): string | undefined {
  if (!codes) {
    const longer = (starts: string[]): string[] =>
      starts.flatMap((start) => LETTERS.map((letter) => start + letter));
    const named = [...longer(LETTERS), ...longer(longer(LETTERS))]
      .filter((code) => NAMES.of(code))
      .map((code) => [NAMES.of(code)!.toLowerCase(), new Intl.Locale(code).language] as const);
    codes = new Map([...named.reverse(), ['bengali', 'bn'], ['farsi', 'fa']]);
  }
  return codes.get(name.trim().toLowerCase());
}

export function languageName(code: string): string | undefined {
  return NAMES.of(code);
}
