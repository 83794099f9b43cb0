export const gamePath = (id: string): string => `crossword/game/${id}`;
