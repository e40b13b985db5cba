import { LibraryPage } from './library-page.js';
import '../styles/library.css';

customElements.define('site-library', LibraryPage);
