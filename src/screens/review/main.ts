import { mountPlayed } from '../mount-played.tsx';
import { Review } from './Review.tsx';

mountPlayed(Review);
