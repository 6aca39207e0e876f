declare module '*?raw' {
  const text: string;
  export default text;
}

interface ImportMeta {
  /** Vite's import of every file that matches, by its path. */
  glob<Value>(
    pattern: string,
    options: { eager: true; query: '?raw'; import: 'default' },
  ): Record<string, Value>;
  /** The same, but each file is loaded when its function is called. */
  glob<Value>(pattern: string, options: { import: 'default' }): Record<string, () => Promise<Value>>;
}
