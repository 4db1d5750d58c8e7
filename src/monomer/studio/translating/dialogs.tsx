// The reader and writer of XLIFF are downloaded when one of these is first opened.
import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';

const Export = lazy(() => import('./export-dialog'));
const Import = lazy(() => import('./import-dialog'));

export function ExportDialog(props: ComponentProps<typeof Export>): ReactNode {
  return (
    <Suspense>
      <Export {...props} />
    </Suspense>
  );
}

export function ImportDialog(props: ComponentProps<typeof Import>): ReactNode {
  return (
    <Suspense>
      <Import {...props} />
    </Suspense>
  );
}
