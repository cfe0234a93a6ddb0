import { mount } from '../../ui/mount.ts';
import { Arrival } from './Arrival.tsx';
import './landing.css';

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
mount(<Arrival />);
