export function registerCreation(): void {}
