import { createContext } from 'react';

/** The `page` and `body` of the app being drawn. Several apps share the test's one document. */
export const Tab = createContext(null);
