export function registerHabits(): void {}
