/** What Unicode does not take apart into a plain letter and a mark. */
const PLAIN: Partial<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  ı: 'i',
  ŋ: 'n',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  ʼ: "'",
  '“': '"',
  '”': '"',
  '„': '"',
  '−': '-',
  '–': '-',
  '—': '-',
};

/** Text as a search compares it, so that any keyboard can find it. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
}

export function sameName(a: string, b: string): boolean {
  return folded(a.trim()) === folded(b.trim());
}

export function searchWords(typed: string): string[] {
  return folded(typed).split(/\s+/).filter(Boolean);
}

/** Whether a text has each word that was typed, in any order. */
export function matcherFor(typed: string): (text: string) => boolean {
  const words = searchWords(typed);
  return (text) => words.every((word) => folded(text).includes(word));
}
