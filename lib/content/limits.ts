/** Input past one of these gets a quick refusal. */
export const LIMITS = {
  markdownBytes: 2 ** 20,
  /** A picture, or an uploaded PDF. */
  uploadBytes: 30 * 2 ** 20,
  fieldLines: 200,
  fieldCharacters: 1000,
  /** Lists and quotations inside one another. */
  nesting: 10,
  /** Lines with no blank line among them. The Markdown parser slows sharply on longer runs. */
  blockCharacters: 20_000,
  /** Brackets, stars and the like in one such run. */
  blockMarks: 600,
  columns: 20,
  bodyLines: 10_000,
  problemsPerFile: 50,
} as const;
