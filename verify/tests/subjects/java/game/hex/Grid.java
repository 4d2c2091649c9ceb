package game.hex;

import game.shapes.Vector;
import java.awt.geom.Point2D;
import java.util.Optional;

/** Each picker is correct for `hex --size 32`. */
public class Grid {
    private final double size = 32;

    record Fraction(double q, double r) {
        Tile hexRound() {
            double dq = q - Math.rint(q), dr = r - Math.rint(r);
            return Math.abs(dq) >= Math.abs(dr)
                ? new Tile(Math.round(r), Math.round(q) + Math.round(dq + dr / 2))
                : new Tile(Math.round(r) + Math.round(dr + dq / 2), Math.round(q));
        }
    }

    record Tile(long row, long column) {}

    /** Only its getters have telling names. */
    static class Place {
        private long first, second;

        long getMapY() {
            return second;
        }

        long getMapX() {
            return first;
        }
    }

    private static Fraction withSize(Vector point, double size) {
        double r = point.y / (1.5 * size);
        return new Fraction(point.x / (size * Math.sqrt(3)) - r / 2, r);
    }

    /** A method of a grid, which takes a class of another package, and leaves the rounding. */
    private Fraction locate(Vector point) {
        System.out.print("printing is harmless");
        return withSize(point, size);
    }

    static Optional<Place> fromPoint(Point2D point) {
        Tile tile = withSize(new Vector(point.getX(), point.getY()), 32).hexRound();
        Place place = new Place();
        place.first = tile.column;
        place.second = tile.row;
        return Optional.of(place);
    }

    static class Arrays {
        private static long[] cube(float[] point) {
            Tile tile = withSize(new Vector(point[0], point[1]), 32).hexRound();
            return new long[] {tile.column, tile.row, -tile.column - tile.row};
        }
    }
}
