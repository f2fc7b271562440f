package dev.keel.render.internal.solid;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshFiles;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.physics.Geometry;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.shading.Parameters;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Makes the parts of models, from mesh files and shapes. */
final class Parts {
    private final RenderContext context;
    private final Batches batches;
    private final Looks looks;
    private final Shape cube = new Shape(new Primitive.Cuboid(0.5f, 0.5f, 0.5f).mesh());
    private final Map<Primitive, Shape> shapes = new HashMap<>();
    private boolean toldOfEmptyShape;

    /**
     * What parts are made from. When this changes they are made anew; their offset and tint are only updated.
     *
     * @param mesh null if there is no file, or it is of no use
     * @param live whether the object shows a viewport's texture
     */
    record Recipe(
            @Nullable Asset file,
            @Nullable MeshFile mesh,
            @Nullable Primitive shape,
            @Nullable Asset material,
            boolean casts,
            boolean live) {}

    Parts(RenderContext context, Batches batches, Looks looks, Consumer<MeshFile> onUnload) {
        this.context = context;
        this.batches = batches;
        this.looks = looks;
        context.files.addLoader(
                MeshFile.class,
                new MeshFile(List.of(), context.gpu, onUnload),
                file -> MeshFile.read(file, context.gpu, onUnload));
    }

    /**
     * Null while its mesh file loads.
     *
     * @param standIn drawn, with its own material, if the file is of no use
     */
    @Nullable
    Recipe recipeOf(SubMesh subMesh, boolean live, @Nullable MeshFile standIn) {
        Asset file = subMesh.file != null ? subMesh.file : Geometry.fileOf(subMesh.shape);
        if (file != null && !context.files.isReady(file, MeshFile.class)) {
            return null;
        }
        if (standIn != null && isUnusable(subMesh.file)) {
            return new Recipe(null, standIn, null, null, subMesh.castsShadows, false);
        }
        return new Recipe(
                file,
                file == null ? null : context.files.find(file, MeshFile.class).orElse(null),
                file != null || subMesh.shape == null ? null : Primitive.of(subMesh.shape),
                subMesh.material,
                subMesh.castsShadows,
                live);
    }

    boolean isUnusable(@Nullable Asset file) {
        return file != null
                && context.files.isReady(file, MeshFile.class)
                && context.files.find(file, MeshFile.class).isEmpty();
    }

    /** None while it loads, or if it is of no use. */
    List<Gltf.Piece> piecesOf(@Nullable Asset file) {
        return file == null || !context.files.isReady(file, MeshFile.class)
                ? List.of()
                : context.files
                        .find(file, MeshFile.class)
                        .map(mesh -> mesh.pieces)
                        .orElse(List.of());
    }

    /** Empty while its materials load. */
    Optional<List<Part>> make(Recipe recipe, Entity entity) {
        Looks.Source given = recipe.material == null ? Looks.BuiltIn.PLAIN : new Looks.OfFile(recipe.material);
        if (recipe.mesh == null) {
            return recipe.shape == null
                    ? Optional.of(List.of(placeholder(recipe)))
                    : partOfShape(recipe, recipe.shape, given, entity).map(List::of);
        }
        List<Part> parts = new ArrayList<>();
        for (Gltf.Piece piece : recipe.mesh.pieces) {
            boolean own = recipe.material == null && !piece.material().equals(MeshFiles.NO_MATERIAL);
            Looks.Source source = own ? new Looks.OfMesh(recipe.mesh, piece.material()) : given;
            Shape shape = recipe.mesh.shapeOf(piece);
            looks.find(source)
                    .map(look -> new Solid(batches, shape, source, owner(recipe, look, entity), recipe.casts))
                    .ifPresent(solid -> parts.add(new Part(solid, piece.rest(), recipe.file, piece)));
        }
        return parts.size() == recipe.mesh.pieces.size() ? Optional.of(parts) : Optional.empty();
    }

    /** Where nothing shows the difference, all sizes share one mesh, and so one draw call. */
    private Optional<Part> partOfShape(Recipe recipe, Primitive primitive, Looks.Source source, Entity entity) {
        return looks.find(source).map(look -> {
            Vector3f scale = new Vector3f(1);
            Primitive drawn = look.isEven() && !recipe.live ? primitive.unit(scale) : primitive;
            Shape shape = shapes.computeIfAbsent(drawn, unused -> new Shape(drawn.mesh()));
            if (shape.isEmpty() && drawn.needsTriangles()) {
                tellOfEmptyShape(entity);
                return placeholder(recipe);
            }
            Solid solid = new Solid(batches, shape, source, owner(recipe, look, entity), recipe.casts);
            return new Part(solid, new Matrix4f().scaling(scale), null, null);
        });
    }

    private void tellOfEmptyShape(Entity entity) {
        if (!toldOfEmptyShape) {
            toldOfEmptyShape = true;
            context.world.report(
                    Problem.warning("the shape of a mesh has no triangles to draw")
                            .in(context.world.pathOf(entity))
                            .withFix(
                                    "give a hull points that are not in one plane, and each triangle three of a mesh's points"));
        }
    }

    private Part placeholder(Recipe recipe) {
        return new Part(
                new Solid(batches, cube, Looks.BuiltIn.PLACEHOLDER, null, recipe.casts), new Matrix4f(), null, null);
    }

    private @Nullable Entity owner(Recipe recipe, Look look, Entity entity) {
        boolean personal = look.shader != null && Parameters.areOfEachObject(context.world, look.parameters);
        return personal || recipe.live ? entity : null;
    }

    /** Forgets shapes that nothing draws, or a script that grows a box would leave one behind in every tick. */
    void sweep() {
        shapes.values().removeIf(shape -> shape.users == 0);
    }
}
