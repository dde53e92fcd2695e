/** What the GM asks of several characters at once, in either game. */
export interface Call {
  characterIds: string[];
  words: string;
  difficulty: number | null;
}
