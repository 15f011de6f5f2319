/** The script of a shared drawing's screen. Its one button does nothing without it, so it is rendered here. */
import { createRoot } from 'react-dom/client';
import { DrawingUpload } from './components/DrawingUpload';

const container = document.getElementById('drawing-upload')!;
document.documentElement.dataset.scripted = '';
createRoot(container).render(<DrawingUpload path={container.dataset.path!} />);
