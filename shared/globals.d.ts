// The one web standard that the rules need of Node and browsers. Nothing else of either is known here.
declare function structuredClone<T>(value: T): T;
