export function registerImporting(): void {}
