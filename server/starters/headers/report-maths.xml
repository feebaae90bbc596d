<header>
<title>A PRECONDITIONER FOR INDEFINITE SYSTEMS</title>
<author>ELSPETH M. RANKINE AND YUSUF DEMIRKAN</author>
<abstract>Abstract. We consider the iterative solution of the linear systems that arise from mixed finite
element methods. The eigenvalues of the preconditioned matrix are shown to lie in three intervals
that do not depend on the mesh. Numerical experiments confirm the theory.</abstract>
<keyword>Key words. preconditioning, saddle point problems, Krylov methods</keyword>
<note>AMS subject classifications. 65F10, 65N22</note>
<intro>1. Introduction.</intro>
</header>
