// Browsers and Node both have this, but TypeScript declares it only along with the DOM or with Node's own types.
declare function structuredClone<T>(value: T): T;
