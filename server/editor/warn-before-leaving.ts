/** The script of a long form with no autosave. The browser asks before its typing is thrown away. */
let isTyped = false;
addEventListener('input', () => (isTyped = true));
addEventListener('submit', () => (isTyped = false));
addEventListener('beforeunload', (event) => {
  if (isTyped) event.preventDefault();
});

export {};
